package dev.gridsolver.batch;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.impl.SizeException;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives controllers their {@link JudgeUpload}. The body is taken as bytes whatever its type, and never touches a disk. */
@Component
final class UploadReader implements HandlerMethodArgumentResolver, WebMvcConfigurer {

    static final String PART = "file";
    static final String OUTPUT = "output";
    static final String SUMMARY = "summary";
    static final String TIME_LIMIT = "timeLimitMs";
    static final String SOLVE = "solve";

    /** A file's name of 255 letters may come twice, in 3 bytes a letter and in 9. Tomcat's default is 512. */
    private static final int MAX_PART_HEADER_BYTES = 8 << 10;

    private final Limits limits;

    UploadReader(Limits limits) {
        this.limits = limits;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == JudgeUpload.class;
    }

    @Override
    public JudgeUpload resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders)
            throws IOException {
        HttpServletRequest request = Objects.requireNonNull(webRequest.getNativeRequest(HttpServletRequest.class));
        boolean multipart =
                StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.MULTIPART_FORM_DATA_VALUE);
        Map<String, List<byte[]>> parts = multipart
                ? parts(request)
                : Map.of(PART, List.of(request.getInputStream().readAllBytes()));
        List<byte[]> files = parts.getOrDefault(PART, List.of());
        List<byte[]> outputs = parts.getOrDefault(OUTPUT, List.of());
        if (files.size() != 1) {
            throw InvalidInputException.at(
                    "", "the upload needs one part named \"" + PART + "\", but has " + files.size());
        } else if (outputs.size() > 1) {
            throw InvalidInputException.at(
                    "", "the upload may have one part named \"" + OUTPUT + "\", but has " + outputs.size());
        }
        Long timeLimitMs = Query.number(request, TIME_LIMIT, 1, limits.maxTimeLimitMs());
        return new JudgeUpload(
                files.get(0),
                timeLimitMs == null ? null : timeLimitMs.intValue(),
                Query.flag(request, SOLVE, true),
                outputs.isEmpty() ? null : outputs.get(0),
                Query.flag(request, SUMMARY, false));
    }

    /** Tomcat's own parser, since getParts needs the stream that is already read, and Spring's converter makes a folder on disk. */
    private static Map<String, List<byte[]>> parts(HttpServletRequest request) {
        Map<String, List<byte[]>> byName = Map.of(PART, new ArrayList<>(), OUTPUT, new ArrayList<>());
        try {
            FileUpload form = new FileUpload();
            form.setPartHeaderSizeMax(MAX_PART_HEADER_BYTES);
            FileItemIterator parts = form.getItemIterator(new ServletRequestContext(request));
            while (parts.hasNext()) {
                FileItemStream part = parts.next();
                List<byte[]> files = byName.get(String.valueOf(part.getFieldName()));
                if (files != null) {
                    files.add(part.openStream().readAllBytes());
                }
            }
        } catch (SizeException oversized) {
            throw InvalidInputException.at(
                    "", "a part's headers have more than " + MAX_PART_HEADER_BYTES + " bytes; shorten the file's name");
        } catch (IOException | IllegalStateException | IllegalArgumentException malformed) {
            throw InvalidInputException.at("", "the multipart body is malformed or cut off");
        }
        return byName;
    }
}
