// Standing water. Its mesh lies in the world's own frame, so that ripples run on from square to square.
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 albedo;
in vec4 baked;

out vec3 phases;  // Of three trains of ripples.
out vec3 to_eye;  // Only its length, and the part that is upward, are used.
out float above;
centroid out vec4 body;  // Its lit colour, and how much of that the fog leaves.
centroid out vec3 sheen;

void main() {
    vec3 at = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    vec3 up = p3d_NormalMatrix * p3d_Normal;
    gl_Position = p3d_ProjectionMatrix * vec4(at, 1.0);

    float range = length(at);
    vec3 steady = baked.rgb * steadiness(baked.a) * frame[1].x;
    vec3 light = as_shown(steady + flash_on(at, up) + frame[0].rgb * lamp_glow(range) * 2.0);
    phases = p3d_Vertex.xy * mat3x2(0.83, 0.31, -0.47, 1.03, 0.39, -0.61) + frame[0].w * vec3(0.05, -0.04, 0.07);
    to_eye = -at;
    above = dot(to_eye, up);
    body = vec4(albedo.rgb * light, clearness(range));
    sheen = mix(albedo.rgb, vec3(1.0), 0.45) * light * (0.8 + 0.15 * light);
}
