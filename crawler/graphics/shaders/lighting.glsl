// The light that changes from frame to frame. It is worked out at the vertices, because software
// renderers pay for every instruction at every pixel.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 frame[5];  // See shading.Atmosphere.

// The party's lamp has a dim glow all round, and a beam.
float lamp_glow(float range) { return 0.14 / (1.0 + 0.06 * range * range); }
float lamp_beam(float range) { return 0.8 / (1.0 + 0.035 * range * range); }
vec3 lamp_colour(float facing) { return frame[0].rgb * (0.22 + 0.78 * facing * facing); }

vec3 flash_on(vec3 at, vec3 normal) {
    vec3 toward = frame[2].xyz - at;
    float square = dot(toward, toward) + 0.01;
    return frame[3].rgb * (0.3 + max(dot(normal, toward), 0.0) * inversesqrt(square)) / (1.0 + square);
}

float steadiness(float flickering) { return 1.0 - flickering * frame[1].w; }
float clearness(float range) { return 1.0 - smoothstep(0.0, frame[2].w, range); }
vec3 as_shown(vec3 light) { return tone(light * frame[1].y); }
