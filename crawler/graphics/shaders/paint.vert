uniform vec4 job[JOB_ROWS];  // See surfaces.painter.
in vec4 p3d_Vertex;
out vec2 share;  // From 0, 0 at the bottom left of the surface to 1, 1.

void main() {
    share = vec2(p3d_Vertex.x, mix(job[14].x, job[14].y, p3d_Vertex.y));  // Only a band of it is painted.
    gl_Position = vec4(mix(job[0].xy, job[0].zw, share), 0.0, 1.0);
}
