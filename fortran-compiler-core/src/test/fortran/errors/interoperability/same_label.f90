subroutine a() bind(c, name='f')
end subroutine
subroutine b() bind(c, name='f') ! error: has the binding label 'f'
end subroutine
