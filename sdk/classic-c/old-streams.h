/* `touchline build` gives this as iostream.h, fstream.h and iomanip.h. It names only what they had, since old code has
 * its own list, hash and the like. */
#ifndef TOUCHLINE_OLD_STREAMS_H
#define TOUCHLINE_OLD_STREAMS_H

#include <fstream>
#include <iomanip>
#include <iostream>

using std::cerr;
using std::cin;
using std::clog;
using std::cout;
using std::endl;
using std::flush;
using std::fstream;
using std::ifstream;
using std::ios;
using std::iostream;
using std::istream;
using std::ofstream;
using std::ostream;
using std::setfill;
using std::setprecision;
using std::setw;

#endif
