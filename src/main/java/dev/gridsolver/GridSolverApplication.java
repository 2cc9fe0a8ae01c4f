package dev.gridsolver;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class GridSolverApplication {

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(GridSolverApplication.class);
        application.addInitializers(new WarmUp());
        application.run(args);
    }
}
