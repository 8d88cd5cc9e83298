program p
else ! error: has no matching
end program
