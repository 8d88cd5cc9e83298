/* The address of the data is the first member of every descriptor. */
int has_data(void **descriptor) { return *descriptor != 0; }
