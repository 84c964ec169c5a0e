//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-LWHDN5RP.js";import"./chunk-GCTS33O6.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-H4YNRM3J.js.map
