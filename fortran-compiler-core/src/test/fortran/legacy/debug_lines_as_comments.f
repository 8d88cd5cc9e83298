! flags: -fd-lines-as-code -fd-lines-as-comments
      I=1
D     I=2
Don't mind this line
     &+4
      IF(I.NE.5)ERROR STOP 1
      END
