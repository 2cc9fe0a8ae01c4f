package dev.gridsolver;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a release offered to Java programs stays. Each list is {@link #signatures} of that release's classes. */
@ParameterizedClass
@ValueSource(strings = {"1.0.0", "1.1.0"})
class ReleasedSignaturesTest {

    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");
    private static final List<String> CURRENT = signatures();

    private final List<String> released;

    ReleasedSignaturesTest(String release) throws IOException {
        released = Files.readAllLines(Path.of("src/test/resources/released/signatures-" + release + ".txt"));
    }

    @Test
    void everyReleasedSignatureStillExists() {
        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(signature -> !CURRENT.contains(signature)))
                .as("gone")
                .isEmpty();
    }

    @Test
    void noReleasedTypeAsksMoreOfThoseWhoImplementIt() {
        List<String> types =
                released.stream().map(ReleasedSignaturesTest::typeOf).toList();

        assertThat(CURRENT.stream()
                        .filter(signature ->
                                types.contains(typeOf(signature)) && signature.matches(".* abstract .*\\(.*")))
                .isNotEmpty()
                .isSubsetOf(released);
    }

    /** A line for each public type outside the {@code internal} packages, each of its supertypes, and each of its public and protected members. */
    static List<String> signatures() {
        return new ClassFileImporter()
                        .withImportOption(location -> !location.contains("test-classes"))
                        .importPackages("dev.gridsolver")
                        .stream()
                        .filter(type -> !type.getName().contains(".internal."))
                        .map(JavaClass::reflect)
                        .filter(ReleasedSignaturesTest::isOffered)
                        .flatMap(type -> describe(type)
                                .map(line -> type.getName() + ": " + line.replace(type.getName() + ".", "")))
                        .map(line -> line.replaceAll("dev\\.gridsolver\\.|java\\.lang\\.(?=[A-Z])|synchronized ", ""))
                        .sorted()
                        .toList();
    }

    private static boolean isOffered(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isOffered(type.getEnclosingClass()));
    }

    private static Stream<String> describe(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(parent -> "is a " + parent.getTypeName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic() && !OF_EVERY_OBJECT.contains(member.getName()))
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString());
        return Stream.of(Stream.of(Modifier.toString(type.getModifiers())), supertypes, members)
                .flatMap(lines -> lines);
    }

    private static String typeOf(String signature) {
        return signature.substring(0, signature.indexOf(':'));
    }
}
