! flags: -fd-lines-as-code
      I=1
D     I=2
d  10 I=I+
D    &1
      IF(I.NE.3)ERROR STOP 1
      END
