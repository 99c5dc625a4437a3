import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-DZVXEWJO.js";import"./chunk-NA6PWEKA.js";export default a();
