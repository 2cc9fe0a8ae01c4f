package dev.gridsolver.web.request;

import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonPointer;

/**
 * Reads a query string into a route's {@link ParameterObject} record, and refuses every parameter that the route does not take.
 * Spring's own binding would ignore those, read 0x10 as 16, and take the first of two values.
 */
@Component
final class QueryBinder implements HandlerInterceptor, HandlerMethodArgumentResolver, WebMvcConfigurer {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**");
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod route) {
            List<String> known = Arrays.stream(route.getMethodParameters())
                    .filter(this::supportsParameter)
                    .flatMap(query -> Arrays.stream(query.getParameterType().getRecordComponents()))
                    .map(RecordComponent::getName)
                    .toList();
            Faults faults = new Faults();
            request.getParameterMap().forEach((name, values) -> {
                String pointer = JsonPointer.empty().appendProperty(name).toString();
                if (!known.contains(name)) {
                    faults.add(
                            pointer,
                            "is an unknown query parameter; this route takes "
                                    + (known.isEmpty() ? "none" : Words.listed(known)));
                } else if (values.length > 1) {
                    faults.add(pointer, "is given twice");
                }
            });
            faults.throwIfAny();
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(ParameterObject.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        Class<?> query = parameter.getParameterType();
        Object[] values = Arrays.stream(query.getRecordComponents())
                .map(field -> value(field, request.getParameter(field.getName())))
                .toArray();
        return BeanUtils.instantiateClass(BeanUtils.getResolvableConstructor(query), values);
    }

    private static @Nullable Object value(RecordComponent field, @Nullable String given) {
        if (given == null || given.isEmpty()) {
            return null;
        }
        boolean isFlag = field.getType() == Boolean.class;
        if (!given.matches(isFlag ? "(?i)true|false" : "-?\\d{1,18}")) {
            String wanted = isFlag ? "true or false" : "a whole number of up to 18 digits";
            throw InvalidInputException.at(
                    "/" + field.getName(), "must be " + wanted + ", but is " + Words.quoted(given));
        }
        return isFlag ? Boolean.valueOf(given) : (Object) Long.valueOf(given);
    }
}
