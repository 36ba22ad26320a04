import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites the runtime's jar in place, to keep it under 100 KB. No instruction and no name changes. It leaves out debug
 * information and what only a compiler reads of the hidden code, and sorts each constant pool so that it compresses well.
 *
 * <p>ProGuard does the like, but must read the JDK's classes, which it cannot on a JDK without jmods.
 */
final class PackJar {
    // Tags in the constant pool.
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;

    /** Each kind refers only to those before it. */
    private static final List<Integer> ORDER =
            List.of(UTF8, CLASS, STRING, NAME_AND_TYPE, FIELD, METHOD, INTERFACE_METHOD);

    private PackJar() {}

    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(packed)) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                byte[] bytes = in.getInputStream(entry).readAllBytes();
                boolean isCode =
                        entry.getName().endsWith(".class") && !entry.getName().endsWith("-info.class");
                if (!isCode) {
                    write(out, entry, bytes);
                    continue;
                }
                ClassNode type = strip(bytes);
                // Nothing is left of a class of constants.
                if (!type.fields.isEmpty() || !type.methods.isEmpty() || (type.access & Opcodes.ACC_SYNTHETIC) != 0) {
                    write(out, entry, sortConstants(type));
                }
            }
        }
        Files.write(jar, packed.toByteArray());
    }

    /** An entry whose sizes are known beforehand needs no trailer, and a first writing finds them out. */
    private static void write(ZipOutputStream out, ZipEntry original, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(original.getName());
        entry.setTimeLocal(original.getTimeLocal());
        try (ZipOutputStream trial = new ZipOutputStream(OutputStream.nullOutputStream())) {
            trial.setLevel(Deflater.BEST_COMPRESSION);
            trial.putNextEntry(entry);
            trial.write(bytes);
        }
        entry.setCompressedSize(entry.getCompressedSize());
        out.setLevel(Deflater.BEST_COMPRESSION);
        out.putNextEntry(entry);
        out.write(bytes);
    }

    private static ClassNode strip(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
        if (isHidden(type, type.access)) {
            type.signature = null;
        }
        // The compiler has copied each constant to where it is used.
        type.fields.removeIf(
                field -> field.value != null && isHidden(type, field.access) && !field.name.equals("serialVersionUID"));
        // A class of static methods has its private constructor only to tell the compiler so.
        if (type.methods.stream()
                                .filter(method -> (method.access & Opcodes.ACC_STATIC) == 0)
                                .count()
                        == 1
                && type.fields.stream().allMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0)
                && type.superName.equals("java/lang/Object")) {
            type.methods.removeIf(method -> method.name.equals("<init>") && method.access == Opcodes.ACC_PRIVATE);
        }
        for (FieldNode field : type.fields) {
            if (isHidden(type, field.access)) {
                field.signature = null;
                field.visibleTypeAnnotations = null;
            }
        }
        for (MethodNode method : type.methods) {
            method.visibleLocalVariableAnnotations = null;
            if (isHidden(type, method.access)) {
                method.signature = null;
                method.visibleTypeAnnotations = null;
            }
        }
        return type;
    }

    private static boolean isHidden(ClassNode type, int access) {
        return (type.access & Opcodes.ACC_PUBLIC) == 0 || (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) == 0;
    }

    private static byte[] sortConstants(ClassNode type) {
        ClassWriter unsorted = new ClassWriter(0);
        type.accept(unsorted);
        ClassReader pool = new ClassReader(unsorted.toByteArray());
        ClassWriter sorted = new ClassWriter(0);
        for (int tag : ORDER) {
            Map<String, Runnable> constants = new TreeMap<>();
            for (int index = 1; index < pool.getItemCount(); index++) {
                int offset = pool.getItem(index);
                if (offset != 0 && pool.readByte(offset - 1) == tag) {
                    note(pool, tag, offset, sorted, constants);
                }
            }
            constants.values().forEach(Runnable::run);
        }
        type.accept(sorted);
        return sorted.toByteArray();
    }

    /** Notes how to add a constant to the new pool, under the text that it is sorted by. */
    private static void note(ClassReader pool, int tag, int offset, ClassWriter to, Map<String, Runnable> constants) {
        char[] buffer = new char[pool.getMaxStringLength()];
        if (tag == UTF8) {
            String text =
                    new String(pool.readBytes(offset + 2, pool.readUnsignedShort(offset)), StandardCharsets.UTF_8);
            constants.put(text, () -> to.newUTF8(text));
        } else if (tag == CLASS || tag == STRING) {
            String text = pool.readUTF8(offset, buffer);
            constants.put(text, tag == CLASS ? () -> to.newClass(text) : () -> to.newConst(text));
        } else {
            int pair = tag == NAME_AND_TYPE ? offset : pool.getItem(pool.readUnsignedShort(offset + 2));
            String owner = tag == NAME_AND_TYPE ? "" : pool.readClass(offset, buffer);
            String name = pool.readUTF8(pair, buffer);
            String type = pool.readUTF8(pair + 2, buffer);
            constants.put(
                    owner + " " + name + " " + type,
                    switch (tag) {
                        case NAME_AND_TYPE -> () -> to.newNameType(name, type);
                        case FIELD -> () -> to.newField(owner, name, type);
                        default -> () -> to.newMethod(owner, name, type, tag == INTERFACE_METHOD);
                    });
        }
    }
}
