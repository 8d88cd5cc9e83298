      BLOCK DATA START
      COMMON /STATE/ N, V(3)
      DATA N, V /4, 3*2.5/
      END

      PROGRAM SHARED
      COMMON /STATE/ N, V(3)
      COMMON K(4)
      INTEGER A(6), B(4)
      EQUIVALENCE (A(3), B(1))
      SQ(X) = X*X + N
      IF (SQ(V(2)) .NE. 10.25) STOP 1
      K(4) = 9
      CALL PEEK
      IF (V(3) .NE. 9.) STOP 2
      DO 10 I = 1, 6
   10 A(I) = I
      B = A(1:4)
      IF (A(5) .NE. 3 .OR. A(6) .NE. 4) STOP 3
      END

      SUBROUTINE PEEK
      COMMON /STATE/ M, X, Y, Z
      COMMON L(2, 2)
      Z = L(2, 2)
      END
