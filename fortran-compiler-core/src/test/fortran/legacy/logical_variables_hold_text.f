      LOGICAL*1 A(8),B(8),T
      LOGICAL L,M
      CHARACTER*8 TEXT,S
      EQUIVALENCE (B,S)
      TEXT='ABCDEFGH'
      READ(TEXT,'(8A1)')A
      DO 1 I=1,8
      T=A(9-I)
    1 B(I)=T
      IF(S.NE.'HGFEDCBA')ERROR STOP 1
      B=A
      B(2:8)=B(1:7)
      IF(S.NE.'AABCDEFG')ERROR STOP 2
      B=B(4)
      IF(S.NE.'CCCCCCCC')ERROR STOP 3
      READ(TEXT,'(A4)')L
      M=L
      WRITE(S,'(A4)')M
      IF(S.NE.'ABCD')ERROR STOP 4
      END
