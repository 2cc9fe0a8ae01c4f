package dev.gridsolver.web.reply;

import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;

/** Reads {@code Accept}. */
final class Negotiation implements ContentNegotiationStrategy {

    private final ContentNegotiationStrategy header = new HeaderContentNegotiationStrategy();

    /** Generated clients ask for the problem type alone where it is the only JSON that a route gives. */
    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        List<MediaType> accepted = header.resolveMediaTypes(request);
        boolean onlyProblems =
                accepted.size() == 1 && accepted.get(0).equalsTypeAndSubtype(MediaType.APPLICATION_PROBLEM_JSON);
        return onlyProblems ? MEDIA_TYPE_ALL_LIST : accepted;
    }

    /** The form of the highest quality; of equal ones, the first. */
    MediaType choose(List<MediaType> forms, NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        List<MediaType> accepted = resolveMediaTypes(request);
        MediaType chosen = null;
        double best = 0;
        for (MediaType form : forms) {
            double quality = quality(form, accepted);
            if (quality > best) {
                chosen = form;
                best = quality;
            }
        }
        if (chosen == null) {
            throw new HttpMediaTypeNotAcceptableException(forms);
        }
        return chosen;
    }

    /** The most specific range that includes a form gives its quality. */
    private static double quality(MediaType form, List<MediaType> accepted) {
        double quality = 0;
        int fewestWildcards = Integer.MAX_VALUE;
        for (MediaType range : accepted) {
            int wildcards = (range.isWildcardType() ? 1 : 0) + (range.isWildcardSubtype() ? 1 : 0);
            if (wildcards < fewestWildcards && range.includes(form)) {
                quality = range.getQualityValue();
                fewestWildcards = wildcards;
            }
        }
        return quality;
    }
}
