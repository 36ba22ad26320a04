/** Detent's annotations, and the engine that generated machines run on. */
module dev.detent {
    exports dev.detent;
    exports dev.detent.spi;
}
