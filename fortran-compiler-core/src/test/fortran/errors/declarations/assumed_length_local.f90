subroutine s
  character(*) :: text ! error: has an assumed length
end subroutine
