package dev.gridsolver.web.transport;

import dev.gridsolver.web.problem.Problem;
import dev.gridsolver.web.problem.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Tells browsers to treat responses as what they are said to be, and to load nothing from another host. It also refuses a POST that a
 * browser makes for another site, since a form needs no leave from CORS.
 */
@Component
@Order(BodyFilter.ORDER - 2)
final class BrowserFilter extends OncePerRequestFilter {

    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    /** Swagger UI styles its elements inline and embeds its icons. */
    private static final String SWAGGER_POLICY =
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'";

    private final CorsConfiguration cors;
    private final Problems problems;

    BrowserFilter(CorsSettings settings, Problems problems) {
        cors = settings.rules();
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader(
                "Content-Security-Policy",
                request.getServletPath().startsWith("/swagger-ui/") ? SWAGGER_POLICY : POLICY);
        if (isForeignPost(request)) {
            String cause =
                    "a page of another origin may not post here, unless gridsolver.cors.allowed-origins names it";
            problems.send(Problem.ofStatus(HttpStatus.FORBIDDEN.value(), cause), response);
        } else {
            chain.doFilter(request, response);
        }
    }

    private boolean isForeignPost(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        return request.getMethod().equals("POST")
                && ("cross-site".equals(site) || "same-site".equals(site))
                && cors.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null;
    }
}
