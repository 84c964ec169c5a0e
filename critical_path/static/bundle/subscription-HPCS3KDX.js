//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-VXZCEMJ2.js";import"./chunk-OTQSEMDP.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-HPCS3KDX.js.map
