subroutine first
end subroutine second ! error: expected the name 'first'
