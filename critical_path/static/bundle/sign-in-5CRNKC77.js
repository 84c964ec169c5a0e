import{d as a,e as b}from"./chunk-MKAMKYVG.js";import"./chunk-G5S2UTI2.js";import"./chunk-P547ADXU.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-5CRNKC77.js.map
