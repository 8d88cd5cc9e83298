package dev.jfortran.backend.llvm.dwarf;

import dev.jfortran.mlir.dialect.debug.DebugType;
import dev.jfortran.platform.DescriptorLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes types. Those with a descriptor give the debugger expressions that read it. */
final class TypeNodes {
    private static final String DATA = field(DescriptorLayout.BASE_ADDRESS, "");
    private static final String HAS_DATA = field(DescriptorLayout.BASE_ADDRESS, ", DW_OP_lit0, DW_OP_ne");

    /** gdb refuses an array with a descriptor and no last extent, but reads only the elements asked for. */
    private static final String OPEN_EXTENT = "1000000000";

    private final Nodes nodes;

    TypeNodes(Nodes nodes) {
        this.nodes = nodes;
    }

    String of(@Nullable DebugType type) {
        if (type instanceof DebugType.Basic basic) {
            return nodes.define(basic.name(), () -> basic(basic));
        } else if (type instanceof DebugType.Text text) {
            return nodes.define(text.name(), () -> text(text));
        } else if (type instanceof DebugType.Pointer pointer) {
            return "!DIDerivedType(tag: DW_TAG_pointer_type, size: 64, baseType: " + of(pointer.target()) + ')';
        } else if (type instanceof DebugType.Array array) {
            return array(array);
        } else if (type instanceof DebugType.Described array) {
            String element = of(array.element());
            return nodes.define(
                    array.form() + " " + array.rank() + element.replace(Nodes.MARK, ' '), () -> described(array));
        }
        return type instanceof DebugType.Structure structure
                ? nodes.define("type " + structure.path(), () -> structure(structure))
                : "null";
    }

    private static String basic(DebugType.Basic type) {
        String encoding = switch (type.encoding()) {
            case INTEGER -> "signed";
            case REAL -> "float";
            case COMPLEX -> "complex_float";
            case LOGICAL -> "boolean";
            case CHARACTER -> "unsigned_char";
        };
        return "!DIBasicType(name: " + Nodes.quoted(type.name()) + ", size: " + bits(type.size())
                + ", encoding: DW_ATE_" + encoding + ')';
    }

    private static String text(DebugType.Text type) {
        String encoding = type.kind() == 1 ? "DW_ATE_ASCII" : "DW_ATE_UCS";
        String length = type.length() >= 0
                ? "size: " + bits(type.length() * type.kind())
                : "stringLengthExpression: " + address(DescriptorLayout.ELEMENT_LENGTH, "")
                        + ", stringLocationExpression: " + DATA;
        return "!DIStringType(encoding: " + encoding + ", " + length + ')';
    }

    private String array(DebugType.Array type) {
        List<String> dimensions = new ArrayList<>();
        for (int i = 0; i < type.extents().size(); i++) {
            long lower = type.lowerBounds().get(i);
            long extent = type.extents().get(i);
            dimensions.add("!DISubrange(lowerBound: " + lower
                    + (extent < 0 ? "" : ", upperBound: " + (lower + extent - 1)) + ')');
        }
        return array(of(type.element()), "", dimensions);
    }

    private static String array(String element, String fields, List<String> dimensions) {
        return "!DICompositeType(tag: DW_TAG_array_type, baseType: " + element + fields + ", elements: !{"
                + String.join(", ", dimensions) + "})";
    }

    private String described(DebugType.Described type) {
        String element = of(type.element());
        List<String> dimensions = new ArrayList<>();
        if (type.element() instanceof DebugType.Text text && text.length() < 0) {
            // gdb cannot take the length of an element from the array's descriptor, so that becomes a first dimension.
            element = of(new DebugType.Basic(
                    "character(kind=" + text.kind() + ')', DebugType.Encoding.CHARACTER, text.kind()));
            dimensions.add("!DISubrange(lowerBound: 1, stride: " + text.kind() + ", count: "
                    + field(DescriptorLayout.ELEMENT_LENGTH, ", DW_OP_constu, " + text.kind() + ", DW_OP_div") + ')');
        }
        String fields = ", dataLocation: " + DATA
                + switch (type.form()) {
                    case ALLOCATABLE -> ", allocated: " + HAS_DATA;
                    case POINTER -> ", associated: " + HAS_DATA;
                    case PLAIN, ASSUMED_SIZE -> "";
                };
        if (type.rank() < 0) {
            String rank = address(DescriptorLayout.RANK, ", DW_OP_deref_size, 1");
            String lower = type.form() == DebugType.Form.PLAIN ? "1" : ofAnyDimension(DescriptorLayout.lowerBound(0));
            return array(
                    element,
                    fields + ", rank: " + rank,
                    List.of("!DIGenericSubrange(lowerBound: " + lower + ", count: "
                            + ofAnyDimension(DescriptorLayout.extent(0)) + ", stride: "
                            + ofAnyDimension(DescriptorLayout.byteStride(0)) + ')'));
        }
        for (int i = 0; i < type.rank(); i++) {
            boolean isOpen = type.form() == DebugType.Form.ASSUMED_SIZE && i == type.rank() - 1;
            dimensions.add("!DISubrange(lowerBound: " + field(DescriptorLayout.lowerBound(i), "")
                    + ", count: " + (isOpen ? OPEN_EXTENT : field(DescriptorLayout.extent(i), ""))
                    + ", stride: " + field(DescriptorLayout.byteStride(i), "") + ')');
        }
        return array(element, fields, dimensions);
    }

    private String structure(DebugType.Structure type) {
        List<String> members = new ArrayList<>();
        for (DebugType.Component component : type.components()) {
            members.add("!DIDerivedType(tag: DW_TAG_member, name: " + Nodes.quoted(component.name()) + ", baseType: "
                    + of(component.type()) + ", offset: " + bits(component.offset()) + ')');
        }
        return "distinct !DICompositeType(tag: DW_TAG_structure_type, name: " + Nodes.quoted(type.name()) + ", size: "
                + bits(type.size()) + ", elements: !{" + String.join(", ", members) + "})";
    }

    private static String bits(long bytes) {
        return Long.toUnsignedString(bytes * Byte.SIZE);
    }

    private static String address(int offset, String then) {
        return "!DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, " + offset + then + ')';
    }

    private static String field(int offset, String then) {
        return address(offset, ", DW_OP_deref" + then);
    }

    /** The debugger has pushed the number of the dimension. */
    private static String ofAnyDimension(int offset) {
        return "!DIExpression(DW_OP_push_object_address, DW_OP_over, DW_OP_constu, " + DescriptorLayout.DIMENSION_SIZE
                + ", DW_OP_mul, DW_OP_plus_uconst, " + offset + ", DW_OP_plus, DW_OP_deref)";
    }
}
