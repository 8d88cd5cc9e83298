program p
  common /sized/ x ! warning: common block /sized/ has 4 bytes here, but 8
  common /typed/ n ! warning: has integer(4), but another has real(4), at byte 0
  common /split/ a, b
  call s
end program
