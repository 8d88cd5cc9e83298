subroutine s(a, a) ! error: appears twice
end subroutine
