import{d as a,e as b}from"./chunk-UUBZO6BN.js";import"./chunk-GOS2KWMW.js";import"./chunk-3EBPOMW7.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-6VATF2YJ.js.map
