package dev.gridsolver.web.judge;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.HashMap;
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

    static final String FILE = "file";
    static final String OUTPUT = "output";

    /** A file's name of 255 letters may come twice, in 3 bytes a letter and in 9. Tomcat's default is 512. */
    private static final int MAX_PART_HEADER_BYTES = 8 << 10;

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
        if (!multipart) {
            return new JudgeUpload(request.getInputStream().readAllBytes(), null);
        }
        Map<String, byte[]> parts = parts(request);
        byte[] file = parts.get(FILE);
        if (file == null) {
            throw InvalidInputException.at(
                    "", "the upload needs a part named \"" + FILE + "\", with the judge's input");
        }
        return new JudgeUpload(file, parts.get(OUTPUT));
    }

    /** Tomcat's own parser, since getParts needs the stream that is already read, and Spring's converter makes a folder on disk. */
    private static Map<String, byte[]> parts(HttpServletRequest request) {
        Map<String, byte[]> byName = new HashMap<>();
        try {
            FileUpload form = new FileUpload();
            form.setPartHeaderSizeMax(MAX_PART_HEADER_BYTES);
            FileItemIterator parts = form.getItemIterator(new ServletRequestContext(request));
            while (parts.hasNext()) {
                add(parts.next(), byName);
            }
        } catch (SizeException oversized) {
            throw InvalidInputException.at(
                    "", "a part's headers have more than " + MAX_PART_HEADER_BYTES + " bytes; shorten the file's name");
        } catch (IOException | IllegalStateException | IllegalArgumentException malformed) {
            throw InvalidInputException.at("", "the multipart body is malformed or cut off");
        }
        return byName;
    }

    private static void add(FileItemStream part, Map<String, byte[]> byName) throws IOException {
        String name = String.valueOf(part.getFieldName());
        if (!name.equals(FILE) && !name.equals(OUTPUT)) {
            throw InvalidInputException.at(
                    "",
                    "the upload has the unknown part " + Words.quoted(name) + "; the parts are \"" + FILE
                            + "\" and, for a verdict, \"" + OUTPUT + "\"");
        }
        byte[] content = part.openStream().readAllBytes();
        // A form sends an empty part with no file name for a field that was left alone.
        boolean isLeftAlone = content.length == 0 && !StringUtils.hasLength(part.getName());
        if (!isLeftAlone && byName.put(name, content) != null) {
            throw InvalidInputException.at("", "the upload has more than one part named \"" + name + "\"");
        }
    }
}
