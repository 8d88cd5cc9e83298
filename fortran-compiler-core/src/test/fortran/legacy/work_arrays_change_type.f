! flags: -w
      REAL W(4)
      COMMON /X/ R
      W(1)=1.
      W(2)=2.
      CALL COPY(W(2),W(1))
      IF(W(1).NE.2.)ERROR STOP 1
      CALL FILL(W,4)
      IF(TRANSFER(W(4),1).NE.4)ERROR STOP 2
      R=1.
      CALL TWICE
      IF(R.NE.2.)ERROR STOP 3
      END
      SUBROUTINE COPY(I,J)
      J=I
      END
      SUBROUTINE FILL(I,N)
      DIMENSION I(1)
      DO 1 K=1,N
    1 I(K)=K
      END
      SUBROUTINE TWICE
      COMMON /X/ I
      I=I+2**23
      END
