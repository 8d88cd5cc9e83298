int scaled(int n) { return n * SCALE; }
