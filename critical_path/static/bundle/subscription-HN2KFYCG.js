//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-AWGRTUPU.js";import"./chunk-UGXPFRXF.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-HN2KFYCG.js.map
