      PROGRAM ENTRS
      DIMENSION A(3)
      CHARACTER*5 WORD, OTHER
      DATA A /1., 2., 3./
      CALL RESET
      CALL ADD(A, 3)
      CALL ADD(A, 2)
      CALL TOTAL(S)
      IF (S .NE. 9.) STOP 1
      IF (HALF(5.) .NE. 2.5 .OR. ITWICE(4) .NE. 8) STOP 2
      IF (WORD() .NE. 'one' .OR. OTHER('two') .NE. 'two!') STOP 3
      END

      SUBROUTINE ADD(X, N)
      DIMENSION X(N)
      SAVE SUM
      DO 10 I = 1, N
   10 SUM = SUM + X(I)
      RETURN
      ENTRY RESET
      SUM = 0
      RETURN
      ENTRY TOTAL(RESULT)
      RESULT = SUM
      END

      FUNCTION HALF(X)
      HALF = X / 2
      RETURN
      ENTRY ITWICE(I)
      ITWICE = 2 * I
      END

      CHARACTER*(*) FUNCTION WORD()
      CHARACTER*(*) OTHER, TEXT
      WORD = 'one'
      RETURN
      ENTRY OTHER(TEXT)
      OTHER = TEXT // '!'
      END
