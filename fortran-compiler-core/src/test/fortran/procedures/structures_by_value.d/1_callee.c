struct mixed { int count; float weight; double total; };
struct large { double x[3]; };
struct pair { long a, b; };

struct mixed bump(struct mixed m, char c) { m.count += c; m.weight *= 2; m.total += 1; return m; }
struct large reversed(struct large l) { struct large r = {{l.x[2], l.x[1], l.x[0]}}; return r; }
long crowded(long a, long b, long c, long d, long e, struct pair p, long f) { return a + b + c + d + e + p.a * p.b + f; }
