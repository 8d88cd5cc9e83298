! flags: -fbackslash
print *, '\u20ac' ! error: needs a constant of kind 4
end
