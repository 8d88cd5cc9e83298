program p
  call f() ! error: is a function
contains
  function f()
    f = 1
  end function
end program
