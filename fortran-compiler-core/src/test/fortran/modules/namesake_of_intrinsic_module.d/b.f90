module mixed
  use, intrinsic :: iso_c_binding, only: real_ptr => c_ptr, real_int => c_int, c_loc, c_associated
  use, intrinsic :: ieee_exceptions, only: real_set => ieee_set_flag, ieee_get_flag, ieee_overflow
end module
