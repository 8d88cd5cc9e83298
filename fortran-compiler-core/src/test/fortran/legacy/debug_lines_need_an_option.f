! error: needs -fd-lines-as-code or -fd-lines-as-comments
D     I=2
      END
