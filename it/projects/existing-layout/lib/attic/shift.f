This file no longer compiles.
