# Ubuntu 24.04, since the tar of 26.04, which the wrapper would unpack Maven with, fails under Rosetta and older QEMU.
ARG JDK_IMAGE=docker.io/library/eclipse-temurin:25-jdk-noble
ARG JRE_IMAGE=docker.io/library/eclipse-temurin:25-jre-noble

FROM ${JDK_IMAGE} AS build
WORKDIR /build
# Where curl, wget and unzip are missing, the wrapper fetches Maven with Java and unpacks it with tar.
COPY mvnw pom.xml ./
COPY .mvn .mvn
# A build without sources fetches the dependencies into a layer that outlives changes to the code.
RUN ./mvnw --batch-mode --quiet -Dmaven.test.skip -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
RUN ./mvnw --batch-mode --quiet -Dmaven.test.skip package \
    && java -Djarmode=tools -jar target/grid-solver.jar extract --layers --destination layers

FROM ${JRE_IMAGE}
WORKDIR /app
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
COPY src/deploy/jvm.options src/deploy/healthcheck.sh ./
# The start-up cache fits only this JVM and these jars, so it is made here. It keeps the JIT's method profiles too, so
# the training run warms the solvers up. On a large build host an unbounded heap
# would turn compressed pointers off, and the cache would then not fit a small container.
RUN chmod a+r jvm.options healthcheck.sh \
    && java @jvm.options -Xmx512m -XX:AOTCacheOutput=grid-solver.aot -Xlog:aot=error \
        -Dspring.context.exit=onRefresh -Dgridsolver.warm-up-ms=20000 -jar grid-solver.jar \
    && rm -rf /tmp/*

# By default glibc keeps up to eight pools of native memory for each core of the host, whatever the container's limit.
ENV MALLOC_ARENA_MAX=2
# The jar alone listens on loopback, which nothing outside the container could reach.
ENV SERVER_ADDRESS=0.0.0.0
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["bash", "/app/healthcheck.sh"]
# No shell in between: Java is process 1 and gets SIGTERM. JAVA_TOOL_OPTIONS adds flags.
ENTRYPOINT ["java", "@/app/jvm.options", "-XX:AOTCache=/app/grid-solver.aot", "-jar", "/app/grid-solver.jar"]
