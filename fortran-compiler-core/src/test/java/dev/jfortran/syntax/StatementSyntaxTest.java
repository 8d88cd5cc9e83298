package dev.jfortran.syntax;

import static dev.jfortran.syntax.Sources.body;
import static dev.jfortran.syntax.Sources.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.syntax.ast.Body;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementSyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      use, intrinsic :: m, only: a => b, operator(.EQ.) | nature: intrinsic only: true items: [(UseItem local: a remote: b) (UseItem local: operator(==)
      use m, only => a                       | items: [(UseItem local: only remote: a)]
      import, none                           | (Import kind: none)
      implicit none (external)               | (ImplicitNone external: true)
      implicit real(8) (a-h), integer (i)    | (Implicit type: (Intrinsic keyword: integer) letters: [(LetterRange first: i last: i)])
      character(5, 4) c                      | kind: 4 length: 5
      character*(*), c*2                     | length: (Star)) entities: [(Entity name: c length: 2)]
      real, intent(in out) :: a(0:, *)[*]    | (Attribute kind: intent_inout)
      class(*) :: a(..)                      | (Unlimited polymorphic: true) entities: [(Entity name: a shape: (ArraySpec))]
      integer k(2) /2*0/                     | data: [(DataValue repeat: 2 value: 0)]
      procedure(real), pointer :: p => q     | (ProcedureDeclaration type: (Intrinsic keyword: real)
      save /c/, x                            | [(Entity name: /c/) (Entity name: x)]
      public operator(/), read(formatted)    | [(Entity name: operator(/)) (Entity name: read(formatted))]
      common a, /c/ b // d                   | (Common block: c objects: [(Entity name: b)]) (Common objects: [(Entity name: d)])
      pointer (p, x)                         | (CrayPointer pointer: p pointee: (Entity name: x))
      data a /1/ b /2/                       | (Data objects: [b] values: [(DataValue value: 2)])
      enum, bind(c); enumerator :: a = 1; end enum | (Enumeration enumerators: [(Entity name: a value: 1)])
      type t; contains; procedure :: a => b; final f; end type t | bindings: [(Specific name: a procedure: b) (Final procedure: f)]
      interface g; module procedure a; procedure b; end interface g | (Interface generic: g procedures: [a b])
      call a%b(*10, k=1)                     | arguments: [(AlternateReturn label: 10) (Argument keyword: k value: 1)]
      print 10, x                            | (Io kind: write controls: [(Star) 10] items: [x])
      read (5, *) x                          | (Io kind: read controls: [5 (Star)] items: [x])
      end file 3                             | (Io kind: endfile controls: [3])
      if (x) 1, 2, 3                         | (ArithmeticIf value: x negative: 1 zero: 2 positive: 3)
      go to (1, 2) k                         | (ComputedGoTo targets: [1 2] index: k)
      assign 1 to k                          | (Assign label: 1 variable: k)
      error stop 1, quiet=q                  | (Stop kind: error_stop code: 1 quiet: q)
      allocate(t :: a, stat=s)               | (Allocate type: (Derived name: t) objects: [a] options: [(Argument keyword: stat value: s)])
      sync images (*)                        | (ImageControl kind: sync_images arguments: [(Star)])
      do concurrent (i=1:n, m) reduce(+:s); end do | mask: m) locality: [(Locality kind: reduce operation: + variables: [s])]
      select case (k); case (:0, 2); case default; end select | cases: [(Case values: [(Triplet upper: 0) 2]) (Case)]
      select type (a => b); class is (t); end select | associate: a selector: b guards: [(TypeGuard classIs: true type: (Derived name: t))]
      where (m); a = 1; elsewhere; end where | (Branch condition: m body: [(Assignment target: a value: 1)]) (Branch)]
      data: block; end block data            | (Block name: data)
      """)
    void statementHasItsNodeInBothForms(String source, String node) {
        String tree = tree("a.f90", source + "\nend");
        assertThat(tree).contains(node);
        assertThat(tree("a.f", "      " + source + "\n      end")).isEqualTo(tree);
    }

    @ParameterizedTest
    @ValueSource(strings = {"if(1) = 2", "end = 1", "real(2) = 1", "format(i5) = 1", "do = 1", "use%x = 1", "a$b = 1"})
    void keywordsAreNotReserved(String source) {
        assertThat(body(source).execution()).singleElement().isInstanceOf(Statement.Assignment.class);
    }

    @Test
    void sharedLabelEndsEveryLoopAndStaysInTheInnermost() {
        assertThat(tree("a.f90", "do 1 i=1,2\ndo 1 j=1,2\n1 x = 1\ny = 2\nend"))
                .contains(
                        "body: [(Labeled label: 1 statement: (Assignment target: x value: 1))])]) (Assignment target: y");
    }

    @Test
    void labelsOnEndStatementsBecomeContinues() {
        Body body = body("do\nif (a) then\n1 end if\n2 end do");
        assertThat(((Statement.DoWhile) body.execution().get(0)).body())
                .map(Sources::print)
                .containsExactly(
                        "(If branches: [(Branch condition: a)])",
                        "(Labeled label: 1 statement: (Continue))",
                        "(Labeled label: 2 statement: (Continue))");
    }

    @Test
    void dataIsADeclarationAndFormatAStatementWhereverTheyStand() {
        Body body = body("1 format (a)\nf(x) = x\ninteger k\ndo\ndata k /1/\nend do");
        assertThat(body.specification()).hasExactlyElementsOfTypes(Decl.TypeDeclaration.class, Decl.Data.class);
        assertThat(body.execution())
                .hasExactlyElementsOfTypes(Statement.Format.class, Statement.Assignment.class, Statement.DoWhile.class);
    }

    @Test
    void submoduleHoldsSeparateProcedures() {
        String text = """
        submodule (m:s) t
        contains
          module procedure a
          end procedure
          pure module type(v) function b(x) bind(c) result(r)
          end
        end submodule t
        """;
        assertThat(tree("a.f90", text))
                .containsSubsequence(
                        "(Submodule ancestor: m parent: s name: t",
                        "kind: module_procedure name: a",
                        "[(Attribute kind: pure) (Attribute kind: module) (Attribute kind: bind)] type: (Derived name: v) dummies: [x] result: r");
    }
}
