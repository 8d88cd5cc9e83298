! flags: -fcheck=all
! exit: 2
! stderr: unallocated_component.f90:10: error: 'bag%items' is not allocated
program unallocated_component
  implicit none
  type :: holder
    real, allocatable :: items(:)
  end type
  type(holder) :: bag
  bag%items(1) = 0
end program
