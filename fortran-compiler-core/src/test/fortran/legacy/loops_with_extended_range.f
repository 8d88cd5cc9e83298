! flags: -w
      N=0
      DO 10 I=1,3
      IF(I.EQ.2)GOTO 40
    5 N=N+I
   10 CONTINUE
      IF(N.NE.16)ERROR STOP 1
      DO 20 X=0,1,.25
      DO 20 J=1,3
      IF(J.EQ.2)GOTO 20
      N=N+1
   20 IF(J.EQ.3)N=N+100
      IF(N.NE.526)ERROR STOP 2
      GOTO 50
   40 N=N+10
      GOTO 5
   50 END
