//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-CPEL4VDN.js";import"./chunk-LPNRDAUR.js";import"./chunk-I2PXAD4R.js";import"./chunk-EBCVK2R7.js";import"./chunk-ELE34GYJ.js";import"./chunk-J2YVMSEO.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-D5IKSCIO.js.map
