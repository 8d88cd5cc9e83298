subroutine s ! note: it is here
end subroutine
subroutine s ! error: already has a program unit
end subroutine
