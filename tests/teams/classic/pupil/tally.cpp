#include <iostream.h>

#include "tally.h"

tally seen;

tally::tally() { first = NULL; }

tally::add(double key) {
    entry *one = new entry;
    one->key = key;
    one->next = first;
    first = one;
}

tally::count() {
    int list = 0;
    for (entry *one = first; one; one = one->next) list++;
    cout << list << " lessons" << endl;
    return list;
}
