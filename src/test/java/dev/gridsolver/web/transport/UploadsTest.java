package dev.gridsolver.web.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UploadsTest {

    private static final long UNIT = Uploads.CONNECTION_BYTES;

    private final List<String> shed = new ArrayList<>();
    private long now;
    private final Uploads uploads = new Uploads(10 * UNIT, () -> now);

    @Test
    void largeBodiesShedTheSlowestLargeBodyAndNoSmallUpload() {
        admitted("small");
        uploads.charge(admitted("slow"), 3 * UNIT);
        now = 1000;
        Uploads.Member fast = admitted("fast");
        uploads.charge(fast, 4 * UNIT);
        assertThat(shed).isEmpty();

        uploads.charge(fast, 20 * UNIT);
        assertThat(shed).containsExactly("slow's body");

        uploads.release(fast);
        assertThat(uploads.usedBytes()).isEqualTo(2 * UNIT);
    }

    @Test
    void smallUploadsShedTheirOldestAndNoLargeBody() {
        uploads.charge(admitted("large"), 3 * UNIT);
        for (now = 1000; now < 1008; now++) {
            admitted("small " + now);
        }

        assertThat(shed).containsExactly("small 1000's connection", "small 1001's connection");
    }

    @Test
    void aWholeBodyIsNeverShed() {
        Uploads.Member whole = admitted("whole");
        uploads.charge(whole, 6 * UNIT);
        uploads.keep(whole);
        now = 1000;

        uploads.charge(admitted("late"), 3 * UNIT);

        assertThat(shed).containsExactly("late's body");
    }

    private Uploads.Member admitted(String name) {
        Uploads.Member member = connectionToo -> shed.add(name + (connectionToo ? "'s connection" : "'s body"));
        uploads.admit(member);
        return member;
    }
}
