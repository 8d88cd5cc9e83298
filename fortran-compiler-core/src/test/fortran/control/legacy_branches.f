      PROGRAM LEGACY
      N = 0
      DO 10 I = 1, 3
      DO 10 J = 1, 3
      IF (I - J) 10, 5, 7
    5 N = N + 1
    7 N = N + 10
   10 CONTINUE
      IF (N .NE. 63) STOP 1
      K = 0
   20 K = K + 1
      GO TO (20, 30, 20), K
      IF (K .NE. 4) STOP 2
      GO TO 40
   30 N = -1
      GO TO 20
   40 IF (N .NE. -1) STOP 3
      CALL PICK(2, *50, *60)
      STOP 4
   50 STOP 5
   60 CALL PICK(0, *50, *50)
      END

      SUBROUTINE PICK(I, *, *)
      RETURN I
      END
