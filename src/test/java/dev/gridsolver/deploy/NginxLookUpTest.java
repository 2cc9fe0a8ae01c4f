package dev.gridsolver.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped nginx configuration, with a name server of the test's own in the place of Docker's. */
class NginxLookUpTest {

    /** The last byte of the loopback address that the name server gives. */
    private final AtomicInteger host = new AtomicInteger(2);

    @Test
    void followsAReplicaToItsNewAddress(@TempDir Path folder) throws IOException {
        assumeTrue(Nginx.canResolve(), "this nginx is older than 1.27.3");
        RunningService moved = RunningService.customised();
        try (DatagramSocket names = new DatagramSocket(0, InetAddress.getLoopbackAddress());
                Nginx proxy = Nginx.launchResolving(folder, names.getLocalPort(), moved.port())) {
            // The replica is at 127.0.0.1, and nothing is where its name points at first.
            AtomicInteger answered = new AtomicInteger();
            new Thread(() -> serve(names, answered)).start();
            await().atMost(ChildServer.PATIENCE).until(() -> answered.get() > 0 || !proxy.isAlive());
            assertThat(proxy.get("/api/v1/limits").status()).isEqualTo(503);

            host.set(1);
            proxy.awaitReady();
            assertThat(proxy.get("/api/v1/limits").json().get("maxMarbles").asInt())
                    .isEqualTo(7);
        }
    }

    /** Answers each query with its own question and one A record (RFC 1035, section 4.1), until the socket closes. */
    private void serve(DatagramSocket names, AtomicInteger answered) {
        try {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[512], 512);
                names.receive(packet);
                ByteBuffer reply = ByteBuffer.wrap(packet.getData()).position(packet.getLength());
                reply.putShort(2, (short) 0x8180).putShort(6, (short) 1);
                reply.putShort((short) 0xC00C)
                        .putShort((short) 1)
                        .putShort((short) 1)
                        .putInt(600);
                reply.putShort((short) 4).put(new byte[] {127, 0, 0, (byte) host.get()});
                packet.setLength(reply.position());
                names.send(packet);
                answered.incrementAndGet();
            }
        } catch (IOException closed) {
            assertThat(names.isClosed()).isTrue();
        }
    }
}
