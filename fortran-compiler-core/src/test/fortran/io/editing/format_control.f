      PROGRAM CONTRL
      INTEGER I, LABEL
      CHARACTER*4 PARTS(3)
      DATA PARTS /'(I2,', '1X, ', 'I2) '/
      WRITE (*, 10) (I, I = 1, 9)
   10 FORMAT (' HEAD', I2, 2(I3, 1H,), (' ROW', 2I3))
      WRITE (*, 20) 1, 2
   20 FORMAT (5(I2, :, ' AND'))
      WRITE (*, 30) 'ABCDEF', 'X', 'Y', 'Z'
   30 FORMAT (A, T2, A, TR2, A, TL4, A, T12, 'END', 5X)
      WRITE (*, 40)
   40 FORMAT ('IT''S', 2/, 6HA,B)'C/)
      WRITE (*, 50) 'ON ONE'
   50 FORMAT (A, $)
      WRITE (*, '(A8, A2)') 'LINE', 'CUT'
      WRITE (*, PARTS) 1, 2
      DO 80 I = 1, 2
         ASSIGN 60 TO LABEL
         IF (I .EQ. 2) ASSIGN 70 TO LABEL
         WRITE (*, LABEL) I
   80 CONTINUE
   60 FORMAT (' FIRST', I2)
   70 FORMAT (' SECOND', I 3)
      END
