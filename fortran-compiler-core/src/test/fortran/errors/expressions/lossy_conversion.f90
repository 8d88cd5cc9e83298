! flags: -Wall
double precision :: d = 2.5d0
real :: x
integer :: n
x = d ! warning: conversion from real(8) to real(4) may change the value
n = x ! warning: conversion from real(4) to integer(4) may change the value
if (n /= 2) error stop 1
end
