/* The entry point of an executable, in place of crt1.o. A link that has crt1.o never takes it. */

/* The kernel leaves argc and then argv on the stack, and the loader's finalizer in rdx. */
__attribute__((naked)) void _start(void) {
  __asm__(".cfi_undefined rip\n"
          "xorl %ebp, %ebp\n"
          "movq %rdx, %r9\n"
          "popq %rsi\n"
          "movq %rsp, %rdx\n"
          "andq $-16, %rsp\n"
          "pushq %rax\n"
          "pushq %rsp\n"
          "xorl %r8d, %r8d\n"
          "xorl %ecx, %ecx\n"
          "movq main@GOTPCREL(%rip), %rdi\n"
          "call *__libc_start_main@GOTPCREL(%rip)\n"
          "hlt\n");
}
