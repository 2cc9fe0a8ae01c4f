package dev.gridsolver.deploy;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;

/** Real nginx with the configuration that the compose file mounts, but for addresses, paths and buffer sizes. */
final class Nginx extends ChildServer {

    private static final Path CONFIGURATION = Path.of("src/deploy/nginx.conf");

    /** The longest stream fits one of these, so if nginx buffered it, no event would arrive before the end. */
    private static final String LARGE_BUFFERS = "proxy_buffer_size 128k; proxy_buffers 4 128k;";

    private Nginx(int port, Path folder, List<String> command) throws IOException {
        super(port, folder, command);
    }

    static Nginx launch(Path program, Path parent, int... replicaPorts) throws IOException {
        int port = freePort();
        Path folder = Files.createDirectory(parent.resolve("nginx-" + port));
        // Started by root, the workers run as nobody, and must still reach their temporary files.
        for (Path passed : List.of(parent, folder)) {
            Files.setPosixFilePermissions(passed, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        String servers = Arrays.stream(replicaPorts)
                .mapToObj(replicaPort -> "server 127.0.0.1:" + replicaPort + "$1;")
                .collect(joining(" "));
        String shipped = Files.readString(CONFIGURATION);
        assertThat(shipped).contains("listen 8080;", "server replica:8080");
        String local = shipped.replace("/tmp/", folder + "/")
                .replace("listen 8080;", "listen 127.0.0.1:" + port + "; " + LARGE_BUFFERS)
                .replaceFirst("server replica:8080(.*);", servers);
        Path file = Files.writeString(folder.resolve("nginx.conf"), local);
        return new Nginx(port, folder, List.of(program.toString(), "-c", file.toString(), "-g", "daemon off;"));
    }
}
