character(7) :: may_read, may_write
inquire (file='missing', read=may_read, write=may_write)
if (may_read /= 'UNKNOWN' .or. may_write /= 'UNKNOWN') error stop 1
end
